package dev.borough.host.conformance;

import dev.borough.host.game.Report;
import java.util.List;

/** How a mod did. The report has every check's problems. */
public record Verdict(Report report, List<Check> checks) {}
