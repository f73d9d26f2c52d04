package dev.borough.examples.smog;

import dev.borough.harness.ModRules;

class RulesTest implements ModRules {}
