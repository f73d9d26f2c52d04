package dev.borough.harness;

import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.borough.host.conformance.Check;
import dev.borough.host.conformance.Conformance;
import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs what {@code borough validate} does on the project's mod, as a test for each check: {@code class ConformanceTest implements ModConformance {}}. */
public interface ModConformance {
    /** The player's choices to run with, as in {@code choices.json}. */
    default String choices() {
        return "{}";
    }

    /** The map to play on, besides the mod's own. */
    default String map() {
        return Conformance.Options.MAP;
    }

    /** How long each city is played: make it longer than the mod's slowest timer. */
    default int ticks() {
        return Conformance.Options.TICKS;
    }

    /** Warnings are printed, and fail nothing. */
    @TestFactory
    default Stream<DynamicTest> conformance(@TempDir Path folder) throws IOException {
        List<Path> mods = ClassPathMods.of(getClass().getClassLoader());
        CityBuilder builder = City.builder();
        mods.forEach(builder::mod);
        Path own = mods.get(0);
        Path choices = Files.writeString(folder.resolve("choices.json"), choices());
        return Conformance.of(
                        own,
                        builder.survey(List.of(own)),
                        new Conformance.Options(map(), ticks(), choices, CityBuilder.TIMEOUT),
                        City::builder)
                .checks()
                .stream()
                .map(check -> dynamicTest(check.name(), () -> require(check)));
    }

    private static void require(Check check) {
        assumeFalse(check.wasSkipped(), "an earlier check failed");
        if (check.hasFailed()) throw Failures.of(check.problems());
        check.problems().forEach(System.err::println);
    }
}
