package dev.borough.examples.horizon;

import dev.borough.api.Mod;
import dev.borough.api.ModContext;
import dev.borough.api.base.BaseSystems;
import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.Phase;
import dev.borough.api.save.SceneSection;

/** Open country is cheap to hold, so it loads from further off than a crowded quarter. */
public final class HorizonMod implements Mod {
    /** Metadata on a section's meta entity. */
    @Component("load_radius")
    public static final class LoadRadius {
        public float metres;
    }

    @Override
    public void setUp(ModContext mod) {
        mod.saves().onBake("measure", setup -> {
            Lookup<SceneSection> sections = setup.read(SceneSection.class);
            return (section, frame) -> {
                LoadRadius radius = new LoadRadius();
                radius.metres = sections.get(section).entities < 500 ? 900 : 300;
                frame.commands().add(section, radius);
            };
        });
        mod.systems().add("stream", Phase.FIXED_UPDATE, StreamSystem::new).replaces(BaseSystems.STREAMING);
    }
}
