package dev.borough.host.ecs;

import java.util.List;

/** One phase's systems: in the order of playback, and in the waves in which they run. */
record Schedule(List<Running> order, List<List<Running>> waves) {}
