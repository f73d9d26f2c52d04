package dev.borough.host.json;

import static java.util.Objects.requireNonNull;

import dev.borough.host.problem.Code;
import dev.borough.host.problem.Place;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.ProblemException;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A JSON file, and what is wrong with it. */
public final class Source {
    /** More would only bury the first. */
    private static final int MOST_PROBLEMS = 100;

    public final String file;

    /** The mod that ships it, whose ids it may write without a prefix. */
    public final @Nullable String mod;

    final Code code;
    private final Set<Problem> problems = new LinkedHashSet<>();

    public Source(String file, @Nullable String mod, Code code) {
        this.file = file;
        this.mod = mod;
        this.code = code;
    }

    public void error(int line, int column, String message, String fix) {
        if (isHopeless()) return;
        problems.add(Problem.error(code, message)
                .by(mod)
                .at(Place.of(file, line, column))
                .withFix(fix));
    }

    public void forgetProblems() {
        problems.clear();
    }

    public boolean hasProblems() {
        return !problems.isEmpty();
    }

    /** @throws ProblemException with its problems, if it has any */
    public void requireSound() {
        if (hasProblems()) throw new ProblemException(problems());
    }

    public boolean isHopeless() {
        return problems.size() >= MOST_PROBLEMS;
    }

    /** In the order of the file. */
    public List<Problem> problems() {
        Comparator<Place> byPosition = Comparator.comparingInt(Place::line).thenComparingInt(Place::column);
        return problems.stream()
                .sorted(Comparator.comparing(problem -> requireNonNull(problem.place()), byPosition))
                .toList();
    }
}
