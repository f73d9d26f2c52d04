package dev.borough.examples.snowfall;

import dev.borough.harness.ModRules;

class RulesTest implements ModRules {}
