package dev.borough.examples.treekeeper;

import dev.borough.harness.ModConformance;

class ConformanceTest implements ModConformance {
    @Override
    public String map() {
        return "tiny";
    }
}
