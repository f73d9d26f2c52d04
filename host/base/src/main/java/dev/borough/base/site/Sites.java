package dev.borough.base.site;

import dev.borough.api.base.Building;
import dev.borough.api.base.Clearance;
import dev.borough.api.base.Lot;
import dev.borough.api.base.Road;
import dev.borough.api.base.Vacant;
import dev.borough.api.base.Water;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Land;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.Lookups;
import dev.borough.api.ecs.Search;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.api.placeholder.Transform;
import org.jspecify.annotations.Nullable;

/** Knows what is in the way of an object. */
public final class Sites implements Clearance {
    /** The furthest that a building or lot can reach from its middle. */
    private static final float REACH = 0.71f * Catalogue.LONGEST_SIDE;

    final Catalogue catalogue;

    private final Land land;
    private final Search buildings;
    private final Search lots;
    private final Search vacantLots;
    private final Lookup<Transform> transforms;
    private final Lookup<PrefabRef> refs;
    private final Lookup<Road> roads;
    private final Lookup<Water> waters;

    public Sites(Lookups setup) {
        catalogue = new Catalogue(setup);
        land = setup.land();
        buildings = setup.search(Building.class, PrefabRef.class);
        lots = setup.search(Lot.class, PrefabRef.class);
        vacantLots = setup.search(Vacant.class, PrefabRef.class);
        transforms = setup.read(Transform.class);
        refs = setup.read(PrefabRef.class);
        roads = setup.read(Road.class);
        waters = setup.read(Water.class);
    }

    @Override
    public @Nullable String obstacle(Entity prefab, float x, float z, float yaw) {
        Catalogue.Item item = catalogue.of(prefab);
        Footprint footprint = item.at(x, z, yaw);
        if (item.isLarge() && meets(item.isLot() ? lots : vacantLots, footprint)) return "a lot is in the way";
        if (meets(buildings, footprint)) return "a building is in the way";
        return footprint.probe((atX, atZ) -> surface(atX, atZ, item.isPawn()));
    }

    private boolean meets(Search search, Footprint footprint) {
        for (Entity other : search.within(footprint.x(), footprint.z(), footprint.radius() + REACH)) {
            Transform at = transforms.get(other);
            Catalogue.Item item = catalogue.of(refs.get(other).prefab);
            float apart = Math.max(Math.abs(at.x - footprint.x()), Math.abs(at.z - footprint.z()));
            if (apart < footprint.radius() + item.width() + item.depth()
                    && item.at(at.x, at.z, at.yaw).overlaps(footprint)) return true;
        }
        return false;
    }

    /** A road over water is a bridge. */
    private @Nullable String surface(float x, float z, boolean usesRoads) {
        if (!land.contains(x, z)) return "that is off the map";
        String found = null;
        for (Entity area : land.areasAt(x, z)) {
            if (roads.has(area)) return usesRoads ? null : "a road is in the way";
            if (waters.has(area)) found = "water is in the way";
        }
        return found;
    }
}
