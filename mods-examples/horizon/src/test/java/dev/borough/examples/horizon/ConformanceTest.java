package dev.borough.examples.horizon;

import dev.borough.harness.ModConformance;

class ConformanceTest implements ModConformance {
    @Override
    public String map() {
        return "tiny";
    }
}
