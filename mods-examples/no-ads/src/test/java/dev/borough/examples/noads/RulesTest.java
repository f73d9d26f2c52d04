package dev.borough.examples.noads;

import dev.borough.harness.ModRules;

class RulesTest implements ModRules {}
