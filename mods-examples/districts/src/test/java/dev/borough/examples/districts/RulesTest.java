package dev.borough.examples.districts;

import dev.borough.harness.ModRules;

class RulesTest implements ModRules {}
