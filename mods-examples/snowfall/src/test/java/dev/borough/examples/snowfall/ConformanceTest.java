package dev.borough.examples.snowfall;

import dev.borough.harness.ModConformance;

class ConformanceTest implements ModConformance {}
