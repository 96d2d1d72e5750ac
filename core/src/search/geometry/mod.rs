//! Walls grown by a radius, lines of sight and waypoints.
