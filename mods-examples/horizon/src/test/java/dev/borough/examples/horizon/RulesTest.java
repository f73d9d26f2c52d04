package dev.borough.examples.horizon;

import dev.borough.harness.ModRules;

class RulesTest implements ModRules {}
