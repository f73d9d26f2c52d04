package dev.borough.examples.treeline;

import dev.borough.harness.ModRules;

class RulesTest implements ModRules {}
