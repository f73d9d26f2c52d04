package dev.borough.examples.treekeeper;

import dev.borough.harness.ModRules;

class RulesTest implements ModRules {}
