# Builds libgridtide_c.a with cargo, and offers it as the target `gridtide`:
#
#     set(GRIDTIDE_TARGET thumbv6m-none-eabi)  # Leave this out for the computer that you build on.
#     include(path/to/gridtide/core/c/gridtide.cmake)
#     target_link_libraries(firmware gridtide)

set(GRIDTIDE_FLAGS --target-dir "${CMAKE_CURRENT_BINARY_DIR}/gridtide")
set(GRIDTIDE_LIBRARY "${CMAKE_CURRENT_BINARY_DIR}/gridtide/release/libgridtide_c.a")
if(GRIDTIDE_TARGET)
  list(APPEND GRIDTIDE_FLAGS --target ${GRIDTIDE_TARGET})
  set(GRIDTIDE_LIBRARY "${CMAKE_CURRENT_BINARY_DIR}/gridtide/${GRIDTIDE_TARGET}/release/libgridtide_c.a")
elseif(CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "Set GRIDTIDE_TARGET to your chip's Rust target, such as thumbv6m-none-eabi.")
endif()
if(CMAKE_BUILD_TYPE STREQUAL "MinSizeRel")
  list(APPEND GRIDTIDE_FLAGS --config "profile.release.opt-level='s'")
endif()

# It runs on every build, since only cargo knows whether the library is out of date.
add_custom_target(gridtide_cargo
  COMMAND cargo build --locked --release --package gridtide-c ${GRIDTIDE_FLAGS}
  WORKING_DIRECTORY "${CMAKE_CURRENT_LIST_DIR}"
  BYPRODUCTS "${GRIDTIDE_LIBRARY}"
  VERBATIM)

add_library(gridtide STATIC IMPORTED GLOBAL)
add_dependencies(gridtide gridtide_cargo)
set_target_properties(gridtide PROPERTIES
  IMPORTED_LOCATION "${GRIDTIDE_LIBRARY}"
  INTERFACE_INCLUDE_DIRECTORIES "${CMAKE_CURRENT_LIST_DIR}/include")
if(GRIDTIDE_TARGET MATCHES "^thumb")
  # Rust's objects say that the stack holds no code. GNU ld then warns of each C object that does not.
  set_target_properties(gridtide PROPERTIES INTERFACE_LINK_OPTIONS "LINKER:-z,noexecstack")
endif()
