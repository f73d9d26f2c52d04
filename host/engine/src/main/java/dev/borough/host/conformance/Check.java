package dev.borough.host.conformance;

import dev.borough.host.problem.Problem;
import java.util.List;

/**
 * One of the conformance checks, and how it went.
 *
 * @param result {@code passed}, {@code warned}, {@code failed} or {@code skipped}
 * @param detail what it covered or measured, if there is more to say
 */
public record Check(String name, String result, String detail, List<Problem> problems) {
    static Check of(String name, String detail, List<Problem> problems) {
        String result =
                problems.isEmpty() ? "passed" : problems.stream().anyMatch(Problem::isError) ? "failed" : "warned";
        return new Check(name, result, detail, List.copyOf(problems));
    }

    static Check skipped(String name) {
        return new Check(name, "skipped", "", List.of());
    }

    public boolean hasFailed() {
        return result.equals("failed");
    }

    public boolean wasSkipped() {
        return result.equals("skipped");
    }
}
