package dev.borough.examples.treekeeper;

import dev.borough.api.base.Calendar;
import dev.borough.api.base.Look;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Query2;
import dev.borough.api.ecs.Singleton;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.api.placeholder.Prefabs;
import java.util.Map;

/** Gives each kept broadleaf the season's colour. */
final class ColourSystem implements GameSystem {
    private static final Map<Calendar.Season, Integer> TINTS = Map.of(
            Calendar.Season.SPRING,
            0xf4b8cf,
            Calendar.Season.SUMMER,
            0x2f8f3c,
            Calendar.Season.AUTUMN,
            0xd2381f,
            Calendar.Season.WINTER,
            0xeef3f8);

    private final Prefabs prefabs;
    private final Singleton<Calendar> calendar;
    private final Query2<PrefabRef, Look> kept;

    ColourSystem(SystemSetup setup, Prefabs prefabs) {
        this.prefabs = prefabs;
        calendar = setup.readSingleton(Calendar.class);
        kept = setup.query()
                .read(PrefabRef.class)
                .optional(Look.class)
                .withAll(TreeKeeperMod.Kept.class)
                .build();
    }

    @Override
    public void update(Frame frame) {
        Look look = new Look();
        look.tint = TINTS.getOrDefault(calendar.get().season, 0);
        look.tintAmount = 0.75f;
        kept.forEach((tree, ref, old) -> {
            if ((old == null || old.tint != look.tint) && prefabs.of(ref.prefab).hasTag("broadleaf"))
                frame.commands().add(tree, look);
        });
    }
}
