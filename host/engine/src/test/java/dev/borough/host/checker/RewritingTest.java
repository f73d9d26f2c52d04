package dev.borough.host.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Loops and commands from a real jar, which the checker has rewritten, must mean what the source says. */
class RewritingTest extends WithMods {
    private static final String PARTS = """
    @Component("p") public static class P { public int a; public int b = 7; public Entity e = Entity.NONE; }
    @Component("q") public static class Q { public long n; }
    static void bump(P p) { p.b += p.a; }
    static final List<P> kept = new ArrayList<>();
    """;

    /** Runs a loop over entities whose a is 1, 2 and 3, and gives what they then hold. */
    private String after(String access, String loop) {
        City city = start(ModJar.of("m").setUp("""
    mod.systems().add("make", Phase.LOAD, s -> f -> {
      for (int i = 1; i <= 3; i++) { P p = new P(); p.a = i; f.postUpdateCommands().create(p); } });
    mod.systems().add("loop", Phase.UPDATE, s -> { var q = s.query().%s(P.class).build(); return f -> { %s }; });
    mod.systems().add("show", Phase.LATE_UPDATE, s -> { var q = s.query().read(P.class).build();
      return f -> { StringBuilder b = new StringBuilder(); q.forEach(p -> b.append(p.a + "/" + p.b + " "));
        kept.forEach(p -> b.append(p.a)); mod.log(b.toString().strip()); }; });""".formatted(access, loop), PARTS));
        city.tick(1);
        return String.join("", log) + problems(city);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "q.forEach(p -> p.a *= 2); | 2/7 4/7 6/7",
                "q.forEach(Main::bump); | 1/8 2/9 3/10",
                "q.forEach((e, p) -> { if (p.a == 2) p.b = 0; }); | 1/7 2/0 3/7",
                "q.forEach(p -> { P other = p.a == 1 ? new P() : p; other.b = 1; }); | 1/7 2/1 3/1",
                "q.forEach(p -> { P[] box = {p}; box[0].b = p.a; }); | 1/1 2/2 3/3",
                "q.forEach(p -> ((Runnable) () -> p.b = 0).run()); | 1/0 2/0 3/0",
                "q.forEach(p -> kept.add(p)); | 1/7 2/7 3/7 123",
                "q.parallelForEach(p -> p.b = -p.a); | 1/-1 2/-2 3/-3",
                "q.forEach(new Each.Of1<P>() { public void accept(P p) { p.b++; } }); | 1/8 2/8 3/8"
            })
    void noWriteIsLostHoweverTheBodyReachesItsParameter(String loop, String expected) {
        assertThat(after("write", loop)).isEqualTo("[m] " + expected);
    }

    @Test
    void aLargeBodyThatKeepsNothingSeesEachRowAfresh() {
        assertThat(after("write", "q.forEach(p -> { if (p.a == 1) p.b = 0; " + "p.a = p.a + 1;".repeat(60) + "});"))
                .isEqualTo("[m] 61/0 62/7 63/7");
    }

    @Test
    void aLargeBodyThatKeepsItsParametersGetsOneEach() {
        assertThat(after("write", "q.forEach(p -> { kept.add(p); " + "p.b = p.b + 1;".repeat(60) + "});"))
                .endsWith(" 123");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "q.forEach(p -> p.b = 1);",
                "q.forEach(Main::bump);",
                "q.forEach(p -> { kept.add(p); kept.get(0).b++; });"
            })
    void writingWhatIsOnlyReadNamesTheModTheSystemAndTheField(String loop) {
        assertThat(after("read", loop))
                .contains("error[mod-failed]", "mod \"m\"", "system m:loop", "m:p.b was written");
    }

    /** Each place is called often enough to get its shortcut, and is then given something else. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "c.create(p, q);",
                "c.create(p, Updated.class, q);",
                "c.create(i % 2 == 0 ? p : q, i % 2 == 0 ? q : p);",
                "Object[] both = {p, q}; c.create(both);",
                "Object x = i < 5000 ? p : q, y = i < 5000 ? q : p; c.create(x, y);",
                "c.create(p, q, Owner.of(c.create(new Transform(), Updated.class)));",
                "Entity e = c.create(); c.add(e, p); c.add(e, q);",
                "Entity e = c.create(P.class); for (Object x : List.of(q, p)) c.add(e, x);"
            })
    void aBusyCommandRecordsWhatItIsGiven(String command) {
        City city = start(ModJar.of("m").setUp("""
    mod.systems().add("make", Phase.LOAD, s -> f -> { CommandBuffer c = f.commands(); P p = new P(); Q q = new Q();
      for (int i = 0; i < 6000; i++) { p.a = i; q.n = 2 * i; %s } });
    mod.systems().add("sum", Phase.UPDATE, s -> { var all = s.query().read(P.class).read(Q.class).build();
      return f -> { long[] sum = {0}; all.forEach((p, q) -> sum[0] += q.n == 2 * p.a ? p.a : -1); mod.log("" + sum[0]); }; });""".formatted(command), PARTS));
        city.tick(1);
        assertThat(problems(city)).isEmpty();
        assertThat(log).containsExactly("[m] " + 5999 * 6000 / 2);
    }

    @Test
    void aBusyCommandStillRefusesAnotherBuffersEntity() {
        City city = start(ModJar.of("m").setUp("""
    mod.systems().add("make", Phase.UPDATE, s -> f -> {
      Entity own = f.commands().create(), other = f.postUpdateCommands().create();
      for (int i = 0; i <= 6000; i++) { Entity e = i < 6000 ? own : other; f.commands().add(e, new Q()); } });""", PARTS));
        city.tick(1);
        assertThat(problems(city)).contains("system m:make", "deferred entity for m:q", "Main.java:3");
    }
}
