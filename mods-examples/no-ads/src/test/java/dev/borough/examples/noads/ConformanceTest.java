package dev.borough.examples.noads;

import dev.borough.harness.ModConformance;

class ConformanceTest implements ModConformance {
    @Override
    public String map() {
        return "tiny";
    }
}
