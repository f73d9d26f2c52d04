package dev.borough.host.game.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ghost.GhostOwner;
import dev.borough.api.placeholder.Owner;
import dev.borough.host.fixture.Link;
import dev.borough.host.game.City;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConvergenceTest extends WithHerd {
    private final List<Entity> cows = new ArrayList<>();

    private void churn(Random random, int frames) {
        for (int frame = 0; frame < frames; frame++) {
            cows.removeIf(cow -> !world.exists(cow));
            for (int i = 0; i < 3; i++) cows.add(put(random.nextBoolean() ? "cow" : "stone", random.nextFloat(1000)));
            for (int i = 0; i < 6; i++) change(cows.get(random.nextInt(cows.size())), random);
            world.destroy(cows.get(random.nextInt(cows.size())));
            party.run(1, random.nextInt(3));
        }
    }

    private void change(Entity cow, Random random) {
        Entity other = cows.get(random.nextInt(cows.size()));
        switch (random.nextInt(9)) {
            case 0 -> world.add(cow, make("Walk", "speed", random.nextFloat()));
            case 1 -> world.add(cow, make("Milk", "litres", random.nextInt()));
            case 2 -> world.remove(cow, type(party.city, "Milk"));
            case 3 -> world.add(cow, make("Name", "text", "x".repeat(random.nextInt(300)), "friend", other));
            case 4 -> world.append(cow, make("Meal", "when", random.nextLong()));
            case 5 -> world.add(cow, GhostOwner.of(random.nextInt(1, 5)));
            case 6 -> world.add(cow, make("Secret", "code", random.nextInt()));
            case 7 -> {
                if (world.stableId(other) < world.stableId(cow) && random.nextInt(4) == 0)
                    world.add(cow, Owner.of(other));
            }
            default -> {
                world.add(cow, make("Bell"));
                ring(cow, random.nextBoolean());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void everyGuestEndsEqualToTheHostOverABadLinkWithLateJoinsAndReconnects(long seed) {
        host("{'group': " + (seed % 2 == 0) + "}", "");
        Random random = new Random(seed);
        party.host.setBudget(seed > 2 ? 600 : Host.BYTES_A_FRAME);
        City first = join(new Link(seed, 0.3, 0, 9));
        churn(random, 60);
        City late = join(new Link(seed + 10, 0.3, 9, 9));
        churn(random, 60);
        party.drop(first);
        churn(random, 20);
        City again = join(new Link(seed + 20, 0.1, 1, 9));
        churn(random, 60);

        party.assertConverges();
        assertThat(List.of(late, again)).allMatch(guest -> guest.entities() == party.city.entities());
    }
}
