package dev.borough.examples.windfall;

import dev.borough.harness.ModConformance;

class ConformanceTest implements ModConformance {
    @Override
    public String map() {
        return "tiny";
    }
}
