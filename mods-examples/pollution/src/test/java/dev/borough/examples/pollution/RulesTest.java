package dev.borough.examples.pollution;

import dev.borough.harness.ModRules;

class RulesTest implements ModRules {}
