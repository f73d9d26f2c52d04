package mods.starter;

import dev.borough.harness.ModRules;

class RulesTest implements ModRules {}
