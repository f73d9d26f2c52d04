package dev.borough.host.game;

import static dev.borough.host.fixture.ModJar.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.action.ActionInfo;
import dev.borough.host.game.action.Recording;
import dev.borough.host.game.action.Ruling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ActionsTest extends WithMods {
    private static final String DATA = "{'prefabs': [{'id': 'post', 'tags': ['wood']}, {'id': 'stone'}]}";

    /** Posts go in a row, and each is counted by an event's handler. No post may stand near another, and there may be three at most. */
    private static ModJar fence() {
        return ModJar.of("fence").data(DATA).setUp("""
            mod.actions().add(Build.class, setup -> (build, act) -> {
                if (build.note.equals("throw")) { act.place(build.prefab, 0, 0, 0); throw new IllegalStateException("snapped"); }
                for (int i = 0; i < build.count; i++) act.place(build.prefab, build.x + 10 * i, build.z, act.random().nextInt(360));
            });
            mod.actions().add(Fell.class, setup -> (fell, act) -> act.remove(fell.target));
            mod.actions().rule("spacing", Build.class, setup -> {
                Search posts = setup.search();
                return (build, request) -> { float x = build.x; build.count = 9; return posts.nearest(x, build.z, 2).isNone() ? null : "too close"; };
            });
            mod.actions().rule("short", Plan.class, setup -> (plan, request) -> plan.placed().size() > 3 ? "too long" : null);
            mod.systems().on("count", Plan.class, setup -> (plan, frame) -> mod.log(plan.action() + " " + plan.player() + " " + plan.placed().size()));
            """, """
            @Component("build") public static class Build {
                @PrefabChoice("wood") public Entity prefab; public float x, z; @Range(min = 1, max = 9) public int count = 1; public String note = "";
            }
            @Component("fell") public static class Fell { public Entity target; }
            """);
    }

    private static String build(String fields) {
        return json("{'action': 'fence:build', 'with': {'prefab': 'fence:post', " + fields + "}}");
    }

    private static Ruling take(City city, String action) {
        return take(city, 1, action);
    }

    @Test
    void anActionIsCarriedOutInTheNextFrameAsItsPreviewSaid() {
        City city = start(fence());
        String before = city.hash();
        Ruling preview = city.preview(2, build("'count': 2"));
        List<Ruling> answers = new ArrayList<>();
        city.act(2, build("'count': 2"), answers::add);
        assertThat(city.hash()).isEqualTo(before);

        city.frame(0, 0);
        assertThat(answers).containsExactly(preview);
        assertThat(preview.created().stream().map(city::find)).hasSize(2).allMatch(city.world()::exists);
        assertThat(log).containsExactly("[fence] fence:build 2 2");
    }

    @Test
    void theSecondActionOfAFrameIsJudgedAfterTheFirst() {
        City city = start(fence());
        city.act(1, build("'x': 5"), first -> {});
        assertThat(take(city, build("'x': 6")).toString())
                .isEqualTo("fence:build is refused by fence:spacing: too close");
        assertThat(objects(city)).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        {'action': 'fence:build', 'with': {'prefab': 'fence:post', 'count': 4}}   | fence:short           | too long
        {'action': 'fence:build', 'with': {'prefab': 'fence:post', 'count': 10}}  | borough:well_formed   | from 1 to 9
        {'action': 'fence:build', 'with': {'prefab': 'fence:post', 'x': 1e99}}    | borough:well_formed   | must be a number
        {'action': 'fence:build', 'with': {'prefab': 'fence:post', 'cont': 1}}    | borough:well_formed   | did you mean
        {'action': 'fence:build', 'with': {'prefab': 'fence:stone'}}              | borough:well_formed   | not tagged
        {'action': 'fence:build'}                                                 | borough:well_formed   | is missing
        {'action': 'fence:biuld'}                                                 | borough:well_formed   | did you mean
        [                                                                         | borough:well_formed   | ends too soon
        {'action': 'fence:fell', 'with': {'target': 'fence:post'}}                | borough:well_formed   | is not an object
        {'action': 'fence:fell', 'with': {'target': '00000000000000ff'}}          | borough:target_exists | is gone
        """)
    void aRefusedActionNamesItsRuleAndChangesNothing(String action, String rule, String reason) {
        City city = start(fence());
        City untroubled = start(fence());
        Ruling ruling = take(city, json(action));
        assertThat(ruling.rule()).isEqualTo(rule);
        assertThat(ruling.reason()).contains(reason);
        assertThat(log).isEmpty();

        Stream.of(city, untroubled).forEach(each -> take(each, build("'x': 50")));
        assertThat(city.hash()).isEqualTo(untroubled.hash());
    }

    @Test
    void aHandlerThatThrowsFailsItsModAndChangesNothing() {
        City city = start(fence());
        String before = city.hash();
        assertThat(take(city, build("'note': 'throw'")).rule()).isEqualTo("fence:build");
        assertThat(city.hash()).isEqualTo(before);
        assertThat(problems(city)).contains("mod-failed", "snapped");
        assertThat(city.actions()).isEmpty();
        assertThat(take(city, build("'x': 1")).isRefused()).isTrue();
    }

    @Test
    void aRuleIsWaivedOnlyWhileTheWaiversModRuns() {
        City city = start(fence(), ModJar.of("lax").setUp("""
            mod.actions().waive("fence:short");
            mod.systems().add("end", Phase.FIXED_UPDATE, setup -> frame -> { throw new IllegalStateException(); });"""));
        assertThat(take(city, build("'count': 5")).isRefused()).isFalse();
        city.tick(1);
        assertThat(take(city, build("'count': 5, 'z': 50")).rule()).isEqualTo("fence:short");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        mod.actions().waive("borough:well_formed");                                                                 | only another mod's
        mod.actions().rule("r", Plan.class, setup -> { setup.write(Transform.class); return (plan, p) -> null; });  | only read
        mod.actions().add(Tree.class, setup -> (tree, act) -> {});                                                  | the mod's own
        """)
    void misuseFailsTheModInSetUp(String statements, String message) {
        assertThat(problems(start(ModJar.of("bad").setUp(statements)))).contains("mod-failed", message);
    }

    @Test
    void anActionsGestureFollowsFromItsFields() {
        assertThat(start(fence()).actions())
                .extracting(ActionInfo::gesture)
                .containsExactly(ActionInfo.Gesture.POINT, ActionInfo.Gesture.OBJECT);
    }

    @Test
    void aRecordingReplaysToTheSameHashAndOnlyOnItsOwnCity() throws IOException {
        City city = start(fence());
        Recording recording = city.record();
        Random random = new Random(5);
        List<Long> posts = new ArrayList<>(List.of(0L));
        for (int i = 0; i < 200; i++) {
            String fell = json("{'action': 'fence:fell', 'with': {'target': '%016x'}}"
                    .formatted(posts.get(random.nextInt(posts.size()))));
            String action = random.nextBoolean()
                    ? fell
                    : build("'x': " + 100 * random.nextFloat() + ", 'z': " + random.nextInt(40) + ", 'count': "
                            + (1 + random.nextInt(4)));
            city.preview(1, action);
            city.act(1, action, ruling -> posts.addAll(ruling.created()));
            if (random.nextBoolean()) city.frame(random.nextInt(3), 0);
        }
        Path file = Files.writeString(folder.resolve("actions.json"), recording.toJson());

        City again = start(fence());
        again.replay(file);
        assertThat(again.entities()).isGreaterThan(30);
        assertThat(again.hash()).isEqualTo(city.hash());
        assertThat(problems(again)).isEmpty();
        assertThatThrownBy(() -> again.replay(file)).hasMessageContaining("starts from");
        assertThatThrownBy(() -> keep(builder(fence()).seed(1).create()).replay(file))
                .hasMessageContaining("ends in");
    }

    @Test
    void aSaveBetweenTwoActionsOfOneTickChangesNothing() {
        City straight = start(fence());
        take(straight, build("'x': 1"));
        City loaded = reload(straight, fence());
        Stream.of(straight, loaded).forEach(city -> take(city, build("'x': 30")));
        assertThat(loaded.hash()).isEqualTo(straight.hash());
        assertThat(picks(loaded)).hasSize(2);
    }

    @Test
    void aScriptIsReadWholeBeforeAnyOfItIsPlayed() throws IOException {
        City city = start(fence());
        Path file = folder.resolve("script.json");
        Files.writeString(file, "{\"steps\": [" + build("'x': 1") + ",\n{\"frames\": -1}]}");
        assertThatThrownBy(() -> city.replay(file)).hasMessageContaining("script.json:2");
        assertThat(objects(city)).isEmpty();

        Files.writeString(file, "{\"steps\": [" + build("'x': 1") + ", // again\n" + build("'x': 1") + ",]}");
        city.replay(file);
        assertThat(objects(city)).hasSize(1);
        assertThat(problems(city)).contains("warning[refused-action]", "fence:spacing", "script.json:2");
    }
}
