package dev.borough.examples.noads;

import dev.borough.api.Mod;
import dev.borough.api.ModContext;
import dev.borough.api.placeholder.CreationDefinition;

/** Vetoes whatever any mod tags as an advertisement, unless the player puts it up. */
public final class NoAdsMod implements Mod {
    @Override
    public void setUp(ModContext mod) {
        mod.placeholders()
                .onCreation(ad -> {
                    if (ad.source() != CreationDefinition.Source.PLAYER) ad.veto();
                })
                .forTags("advertisement");
    }
}
