package dev.borough.examples.treeline;

import dev.borough.harness.ModConformance;

class ConformanceTest implements ModConformance {}
