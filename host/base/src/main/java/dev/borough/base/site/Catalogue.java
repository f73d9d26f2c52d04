package dev.borough.base.site;

import dev.borough.api.base.Appearance;
import dev.borough.api.base.Building;
import dev.borough.api.base.Lot;
import dev.borough.api.base.Price;
import dev.borough.api.ecs.BufferLookup;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.Lookups;
import dev.borough.api.placeholder.PlaceholderObjectElement;
import dev.borough.api.possession.Pawn;
import java.util.HashSet;
import java.util.Set;

/** What a prefab takes and costs. A placeholder takes and costs the most that any of its variations does. */
final class Catalogue {
    /** Only a building or a lot has a size: all else may stand as close as it likes. */
    record Item(float width, float depth, int price, boolean isLot, boolean isPawn) {
        boolean isLarge() {
            return width > 0;
        }

        Footprint at(float x, float z, float yaw) {
            return Footprint.of(x, z, yaw, width, depth);
        }

        private Item orMore(Item other) {
            return new Item(
                    Math.max(width, other.width),
                    Math.max(depth, other.depth),
                    Math.max(price, other.price),
                    isLot || other.isLot,
                    isPawn || other.isPawn);
        }
    }

    /** In metres, whatever a prefab says. */
    static final float LONGEST_SIDE = 200;

    private final Lookup<Appearance> appearances;
    private final Lookup<Price> prices;
    private final Lookup<Building> buildings;
    private final Lookup<Lot> lots;
    private final Lookup<Pawn> pawns;
    private final BufferLookup<PlaceholderObjectElement> variations;

    Catalogue(Lookups setup) {
        appearances = setup.read(Appearance.class);
        prices = setup.read(Price.class);
        buildings = setup.read(Building.class);
        lots = setup.read(Lot.class);
        pawns = setup.read(Pawn.class);
        variations = setup.readBuffer(PlaceholderObjectElement.class);
    }

    Item of(Entity prefab) {
        return variations.has(prefab) ? most(prefab, new HashSet<>()) : own(prefab);
    }

    private Item most(Entity prefab, Set<Entity> seen) {
        Item item = own(prefab);
        if (!variations.has(prefab) || !seen.add(prefab)) return item;
        for (PlaceholderObjectElement variation : variations.of(prefab))
            item = item.orMore(most(variation.prefab, seen));
        return item;
    }

    private Item own(Entity prefab) {
        Appearance size =
                (lots.has(prefab) || buildings.has(prefab)) && appearances.has(prefab) ? appearances.get(prefab) : null;
        return new Item(
                size == null ? 0 : Math.min(size.width, LONGEST_SIDE),
                size == null ? 0 : Math.min(size.depth, LONGEST_SIDE),
                prices.has(prefab) ? prices.get(prefab).amount : 0,
                lots.has(prefab),
                pawns.has(prefab));
    }
}
