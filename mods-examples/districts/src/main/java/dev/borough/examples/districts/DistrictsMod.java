package dev.borough.examples.districts;

import dev.borough.api.Mod;
import dev.borough.api.ModContext;
import dev.borough.api.placeholder.PrefabInfo;

/** What stands in a district is picked under the theme that the player has set for districts. */
public final class DistrictsMod implements Mod {
    @Override
    public void setUp(ModContext mod) {
        String theme = mod.settings().text("theme", "base:north_american");
        PrefabInfo district = mod.prefabs().get("district");
        mod.placeholders().themeAt(site -> site.isIn(district) ? theme : site.theme());
    }
}
