//! Radius, sight and waypoints.
