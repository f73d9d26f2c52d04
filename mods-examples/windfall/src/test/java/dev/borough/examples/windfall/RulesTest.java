package dev.borough.examples.windfall;

import dev.borough.harness.ModRules;

class RulesTest implements ModRules {}
