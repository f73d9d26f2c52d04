package maples;

import dev.borough.api.Mod;
import dev.borough.api.ModContext;

public final class Maples implements Mod {
    @Override
    public void setUp(ModContext mod) {
        mod.placeholders()
                .adjustWeight((site, variation, weight) -> site.x() < 80 ? weight : 0)
                .forPrefabs("red_maple");
    }
}
