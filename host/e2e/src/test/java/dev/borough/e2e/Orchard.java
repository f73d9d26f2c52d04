package dev.borough.e2e;

import dev.borough.api.placeholder.PrefabRef;
import dev.borough.host.game.City;
import java.nio.file.Path;

/** A game that embeds the engine, and has no base game. */
final class Orchard {
    private Orchard() {}

    public static void main(String[] arguments) {
        Path game = Path.of(arguments[0]);
        try (City city = City.builder().mod(game).map("orchard:main").create()) {
            city.tick(30);
            int trees = city.world().query().withAll(PrefabRef.class).build().count();
            System.out.println(trees + " trees");
        }
    }
}
