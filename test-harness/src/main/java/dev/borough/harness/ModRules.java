package dev.borough.harness;

import dev.borough.host.game.City;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * ArchUnit rules for what the checker cannot refuse: {@code class RulesTest implements ModRules {}}. They cover the mod's
 * classes in the test's package and below, and so leave bundled libraries alone.
 */
public interface ModRules {
    /** The package that has the mod's own code, if it is not the test's. */
    default String modPackage() {
        return getClass().getPackageName();
    }

    @Test
    default void noStaticIsMutable() {
        Rules.NO_MUTABLE_STATICS.check(Rules.classesOf(mods().get(0), modPackage()));
    }

    @Test
    default void nothingBeyondTheModApiIsUsed() {
        Rules.onlyTheApiAnd(mods(), getClass().getClassLoader()).check(Rules.classesOf(mods().get(0), modPackage()));
    }

    @Test
    default void componentsHaveTheRightShape() {
        List<Problem> misshapen = City.builder().check(mods()).problems().stream()
                .filter(problem -> problem.code() == Code.BAD_COMPONENT)
                .toList();
        if (!misshapen.isEmpty()) throw Failures.of(misshapen);
    }

    private List<Path> mods() {
        return ClassPathMods.of(getClass().getClassLoader());
    }
}
