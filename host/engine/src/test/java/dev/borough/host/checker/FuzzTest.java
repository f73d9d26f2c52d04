package dev.borough.host.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.host.fixture.ModJar;
import dev.borough.host.fixture.WithMods;
import dev.borough.host.game.City;
import dev.borough.host.game.Report;
import dev.borough.host.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Each mutant gets a verdict. {@code -Dfuzz.rounds} and {@code -Dfuzz.seed} make the run longer, or another. */
@Timeout(value = 30, unit = TimeUnit.MINUTES)
class FuzzTest extends WithMods {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 600);

    private final Random random = new Random(Long.getLong("fuzz.seed", 1));
    private final Map<String, byte[]> original = ModJar.of("m")
            .manifest("'optional': {'absent': '*'}")
            .data("{'prefabs': [{'id': 'a'}]}")
            .setUp("""
        mod.systems().add("s", Phase.UPDATE, s -> { var q = s.query().write(P.class).build(); return f -> q.forEach((e, p) -> {
          for (int i = 0; i < p.a; i++) { try { synchronized (this) { f.commands().create(new P(), Tree.class); } } finally { p.a--; } }
          switch (p.a) { case 1, 2, 3 -> p.a = Set.of(1, 2).size(); case 99 -> mod.log("x" + new R(p.a, Phase.LOAD).hashCode()); default -> {} }
          Stream.of(1.0).map(Math::sin).collect(Collectors.toCollection(HashSet::new)); }); });""", "@Component(\"p\") public static class P { public int a; } record R(int a, Phase b) {}")
            .files();

    private byte[] mutate(byte[] bytes) {
        byte[] mutant =
                random.nextInt(10) == 0 ? Arrays.copyOf(bytes, 1 + random.nextInt(bytes.length + 20)) : bytes.clone();
        for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
            int at = random.nextInt(mutant.length);
            int length = Math.min(1 + random.nextInt(4), mutant.length - at);
            switch (random.nextInt(5)) {
                case 0 -> mutant[at] ^= (byte) (1 << random.nextInt(8));
                case 1 -> mutant[at] += (byte) (random.nextInt(5) - 2);
                case 2 -> mutant[at] = (byte) random.nextInt();
                case 3 -> Arrays.fill(mutant, at, at + length, new byte[] {0, 0x7F, -1}[random.nextInt(3)]);
                default -> System.arraycopy(mutant, random.nextInt(mutant.length - length + 1), mutant, at, length);
            }
        }
        return mutant;
    }

    private String verdictOn(Path jar) {
        Report report = City.builder().check(List.of(jar));
        assertThat(report.mods()).hasSize(1);
        assertThat(report.mods().get(0).isLoaded()).isEqualTo(!report.hasErrors());
        return report.problems().stream()
                .filter(Problem::isError)
                .map(problem -> problem.code().id())
                .findFirst()
                .orElse("passed");
    }

    @Test
    void ofAClass() {
        List<String> classes = original.keySet().stream()
                .filter(path -> path.endsWith(".class"))
                .toList();
        Set<String> verdicts = new HashSet<>();
        for (int round = 0; round < ROUNDS; round++) {
            Map<String, byte[]> files = new TreeMap<>(original);
            files.compute(classes.get(random.nextInt(classes.size())), (path, bytes) -> mutate(bytes));
            verdicts.add(verdictOn(ModJar.zip(folder.resolve("m.jar"), files)));
        }
        assertThat(verdicts).contains("passed", "bad-class", "missing-member");
    }

    @Test
    void ofAnArchive() throws IOException {
        Path jar = ModJar.zip(folder.resolve("m.jar"), original);
        byte[] whole = Files.readAllBytes(jar);
        Set<String> verdicts = new HashSet<>();
        for (int round = 0; round < ROUNDS; round++) verdicts.add(verdictOn(Files.write(jar, mutate(whole))));
        assertThat(verdicts).contains("passed", "bad-archive");
    }
}
