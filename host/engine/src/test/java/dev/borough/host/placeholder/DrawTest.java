package dev.borough.host.placeholder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.host.ecs.type.Mix;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class DrawTest {
    @Test
    void theFastDrawIsTheExactOne() {
        Random random = new Random(1);
        for (int list = 0; list < 300; list++) {
            long[] keys = random.longs(1 + random.nextInt(40)).toArray();
            int most = List.of(2, 100, 1_000_001).get(list % 3);
            int[] weights = random.ints(keys.length, 0, most).toArray();
            int[] ranks = IntStream.of(weights).map(Draw::rank).toArray();
            long[] sites = random.longs(1000).toArray();
            assertThat(LongStream.of(sites)
                            .filter(site -> Draw.winner(site, keys, weights, ranks) != Draw.exact(site, keys, weights)))
                    .isEmpty();
        }
    }

    /** Many lists, since a weak hash would show only for some keys. The limit is chi-square's for p = 1e-6. */
    @Test
    void winsMatchWeightsWhateverTheKeys() {
        int[] weights = IntStream.rangeClosed(1, 12).toArray();
        int[] ranks = IntStream.of(weights).map(Draw::rank).toArray();
        int sites = 78 * 2000;
        for (int list = 0; list < 100; list++) {
            long listId = Mix.of("list " + list);
            long[] keys = LongStream.range(0, 12)
                    .map(i -> Mix.of(listId, Mix.of("prefab " + i)))
                    .toArray();
            int[] wins = new int[12];
            for (int site = 0; site < sites; site++)
                wins[Draw.winner(Mix.of(7, Mix.of(3, site)), keys, weights, ranks)]++;
            assertThat(IntStream.range(0, 12)
                            .mapToDouble(i -> Math.pow(wins[i] - 2000.0 * weights[i], 2) / (2000.0 * weights[i]))
                            .sum())
                    .isLessThan(48.9);
        }
    }
}
