package dev.borough.examples.alpine;

import dev.borough.harness.ModConformance;

class ConformanceTest implements ModConformance {
    @Override
    public String map() {
        return "tiny";
    }
}
