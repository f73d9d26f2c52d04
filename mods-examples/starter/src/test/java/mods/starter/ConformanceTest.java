package mods.starter;

import dev.borough.harness.ModConformance;

class ConformanceTest implements ModConformance {}
