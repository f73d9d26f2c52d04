package dev.borough.e2e;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.host.conformance.Check;
import dev.borough.host.conformance.Conformance;
import dev.borough.host.conformance.Verdict;
import dev.borough.host.fixture.ModJar;
import dev.borough.host.game.City;
import dev.borough.host.game.CityBuilder;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each conformance check catches a mod that has its fault, and no other check does. */
class FaultyModsTest {
    private static final String COUNTER = "@Component(\"counter\") public static class Counter { public int n; }";
    private static final String ENTITY = "of entity [0-9a-f]{16}";

    @TempDir
    Path folder;

    private String map = "base:tiny";

    private final CityBuilder installed = City.builder();

    private Verdict validate(ModJar mod) {
        Path jar = mod.writeTo(folder);
        return Conformance.of(
                jar,
                installed.survey(List.of(jar)),
                new Conformance.Options(map, Conformance.Options.TICKS, null, CityBuilder.TIMEOUT),
                City::builder);
    }

    /** The messages of each check that found anything, by its result and name. */
    private Map<String, String> findings(ModJar mod) {
        return validate(mod).checks().stream()
                .filter(check -> !check.problems().isEmpty())
                .collect(toMap(
                        check -> check.result() + " " + check.name(),
                        check -> check.problems().stream().map(Problem::message).collect(joining("\n"))));
    }

    private static ModJar counting(String system, String phase, String declarations, String update) {
        return ModJar.of("bad").setUp(system(system, phase, declarations, update), COUNTER);
    }

    private static String system(String name, String phase, String declarations, String update) {
        return "mod.systems().add(\"%s\", Phase.%s, setup -> { var one = setup.writeSingleton(Counter.class); %s return frame -> { %s }; });"
                .formatted(name, phase, declarations, update);
    }

    @Test
    void aRefusedModIsNotPlayed() {
        List<Check> checks =
                validate(ModJar.of("bad").setUp("System.nanoTime();")).checks();
        assertThat(checks.get(0).problems()).extracting(Problem::code).containsExactly(Code.NONDETERMINISTIC_API);
        assertThat(checks.subList(1, checks.size())).isNotEmpty().allMatch(Check::wasSkipped);
    }

    @Test
    void aFailureUnderOneThemeNamesIt() {
        assertThat(findings(ModJar.of("bad").setUp("""
            mod.placeholders().onCreation(object -> {
                if (object.site().theme().equals("base:north_american")) throw new IllegalStateException("no maples");
            });""")))
                .hasSize(1)
                .hasEntrySatisfying(
                        "failed a new city under every theme",
                        text -> assertThat(text).contains("under base:north_american", "onCreation", "no maples"));
    }

    @Test
    void aLateFailureNamesItsSystemAndTick() {
        assertThat(findings(counting(
                        "count", "FIXED_UPDATE", "", "one.update(c -> c.n = 1 / (int) (frame.tick() - 250));")))
                .hasSize(1)
                .hasEntrySatisfying(
                        "failed a new city under every theme",
                        text -> assertThat(text).contains("system bad:count at tick 250"));
    }

    @Test
    void aThemeWithoutVariationsLeavesSitesEmpty() {
        assertThat(findings(ModJar.of("bad").data("{'themes': [{'id': 'moon'}]}")))
                .hasSize(1)
                .hasEntrySatisfying(
                        "failed a new city under every theme",
                        text -> assertThat(text).containsPattern("under bad:moon, base:\\w+ left \\d+ sites empty"));
    }

    @Test
    void aVariationThatNeedsTwoThemesNeverWins() {
        assertThat(findings(ModJar.of("bad").data("""
            {'prefabs': [
              {'id': 'both', 'extends': 'base:oak', 'variationOf': ['base:street_tree'], 'requirements': [['base:european'], ['base:north_american']]},
              {'id': 'either', 'extends': 'base:oak', 'variationOf': ['base:street_tree'], 'requirements': [['base:european', 'base:north_american']]},
              {'id': 'light', 'extends': 'base:oak', 'variationOf': ['base:street_tree'], 'probability': 0}]}""")))
                .hasSize(1)
                .hasEntrySatisfying(
                        "failed a new city under every theme",
                        text -> assertThat(text)
                                .contains("bad:both can never win: no theme", "bad:light can never win: it weighs 0")
                                .doesNotContain("bad:either"));
    }

    @Test
    @Tag("slow")
    void aParallelLoopThatSharesAnObjectIsARace() {
        map = Conformance.Options.MAP;
        assertThat(findings(counting(
                        "number", "FIXED_UPDATE", "var trees = setup.query().write(Tree.class).build();", """
            int[] next = {0};
            if (frame.tick() == 7) trees.parallelForEach((e, tree) -> tree.rate = next[0]++);""")))
                .hasSize(1)
                .hasEntrySatisfying(
                        "failed several threads",
                        text -> assertThat(text)
                                .containsPattern("at tick 7, system bad:number left base:tree.rate " + ENTITY
                                        + " \\(base:\\w+\\) at [\\d.]+ on several threads"));
    }

    @Test
    void theMachinesTimeZoneShowsInASecondJvm() {
        assertThat(
                        findings(
                                counting(
                                        "clock",
                                        "FIXED_UPDATE",
                                        "",
                                        "if (frame.tick() == 3) one.update(c -> c.n = Integer.parseInt(String.format(\"%tM\", 1_000_000_800_000L)));")))
                .hasSize(1)
                .hasEntrySatisfying(
                        "failed a second JVM",
                        text -> assertThat(text)
                                .containsPattern("at tick 3, system bad:clock left bad:counter.n " + ENTITY
                                        + " at \\d+ in a second JVM"));
    }

    @Test
    void aCountInASystemsFieldIsLostWithASave() {
        assertThat(findings(counting("count", "FIXED_UPDATE", "int[] own = {0};", "one.update(c -> c.n = ++own[0]);")))
                .hasSize(1)
                .hasEntrySatisfying(
                        "failed saved and loaded",
                        text -> assertThat(text)
                                .containsPattern("at tick 157, system bad:count left bad:counter.n " + ENTITY
                                        + " at 1 after a save and load, but at 158 in a plain run"));
    }

    @Test
    void aLoadSystemThatStartsOverIsTheOneNamed() {
        assertThat(findings(ModJar.of("bad")
                        .setUp(
                                system("count", "FIXED_UPDATE", "", "one.update(c -> c.n++);")
                                        + system("reset", "LOAD", "", "one.update(c -> c.n = 0);"),
                                COUNTER)))
                .hasSize(1)
                .hasEntrySatisfying(
                        "failed saved and loaded",
                        text -> assertThat(text)
                                .containsPattern("at tick 157, system bad:reset left bad:counter.n " + ENTITY
                                        + " at 0 after a save and load, but as it was"));
    }

    @Test
    void countingFramesIsAWarning() {
        assertThat(findings(counting("count", "UPDATE", "", "one.update(c -> c.n++);")))
                .hasSize(1)
                .hasEntrySatisfying(
                        "warned several ticks a frame",
                        text -> assertThat(text)
                                .containsPattern("at tick 1, system bad:count left bad:counter.n " + ENTITY
                                        + " as it was at several ticks a frame, but at 1"));
    }

    @Test
    void aModThatSetsUpOnlyNewCitiesFailsInAnOldSave() {
        assertThat(findings(ModJar.of("bad")
                        .setUp(
                                system("begin", "LOAD", "", "if (frame.isNewGame()) one.update(c -> c.n = 1);")
                                        + system("share", "FIXED_UPDATE", "", "one.update(c -> c.n = 1 / c.n);"),
                                COUNTER)))
                .hasSize(1)
                .hasEntrySatisfying(
                        "failed added to an old save",
                        text -> assertThat(text).contains("saved without the mod", "system bad:share at tick 20"));
    }

    @Test
    void dataThatADependencyDropsWhileTheModIsAwayIsLost() {
        ModJar ledger = ModJar.of("ledger")
                .setUp(
                        "if (!mod.isLoaded(\"bad\")) " + system("tidy", "LOAD", "", "one.update(c -> c.n = 0);"),
                        COUNTER);
        installed.mod(ledger.writeTo(folder));
        assertThat(findings(ModJar.of("bad")
                        .needs(ledger)
                        .setUp(system("count", "FIXED_UPDATE", "", "one.update(c -> c.n++);")
                                .replace("Counter", "mods.ledger.Main.Counter"))))
                .hasSize(1)
                .hasEntrySatisfying(
                        "failed removed and put back",
                        text -> assertThat(text)
                                .containsPattern(
                                        "at tick 157, system ledger:tidy left ledger:counter.n " + ENTITY + " at 0"));
    }

    @Test
    void aValueBeyondItsQuantizationDoesNotArrive() {
        assertThat(
                        findings(
                                ModJar.of("bad")
                                        .setUp(
                                                system("count", "FIXED_UPDATE", "", "one.update(c -> c.n = 1e9f);"),
                                                "@Component(\"counter\") public static class Counter { @dev.borough.api.ghost.GhostField(quantization = 100) public float n; }")))
                .hasSize(1)
                .hasEntrySatisfying(
                        "failed sent to a guest",
                        text -> assertThat(text)
                                .containsPattern("bad:counter " + ENTITY + " has n 1.0E9, but arrived with"));
    }

    @Test
    void garbageAndCodeThatNeverRanAreWarnings() {
        assertThat(findings(ModJar.of("bad")
                        .data("{'prefabs': [{'id': 'rare'}]}")
                        .setUp(
                                system(
                                                "litter",
                                                "FIXED_UPDATE",
                                                "Object[] bin = {null};",
                                                "bin[0] = new byte[1_100_000];")
                                        + """
            mod.systems().on("listen", dev.borough.api.action.Plan.class, setup -> (event, frame) -> {});
            mod.placeholders().onCreation(object -> {});
            mod.placeholders().onCreation(object -> {}).forPrefabs("rare");""",
                                COUNTER)))
                .hasSize(2)
                .hasEntrySatisfying(
                        "warned cost", text -> assertThat(text).containsPattern("1,10\\d,\\d+ bytes of garbage a tick"))
                .hasEntrySatisfying(
                        "warned every system and hook ran",
                        text -> assertThat(text.lines())
                                .hasSize(2)
                                .anyMatch(line -> line.startsWith("system bad:listen"))
                                .anyMatch(line -> line.startsWith("hook 2 (onCreation)")));
    }
}
