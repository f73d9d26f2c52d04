package dev.borough.host.data;

import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.PrefabInfo;
import dev.borough.api.placeholder.Prefabs;
import dev.borough.host.problem.Ids;
import java.util.List;
import java.util.Optional;

/** The prefabs as one mod sees them, for which an id without a colon is its own. */
public class PrefabView implements Prefabs {
    final String mod;
    final PrefabTable table;

    public PrefabView(String mod, PrefabTable table) {
        this.mod = mod;
        this.table = table;
    }

    @Override
    public final Named get(String id) {
        return table.requirePrefab(Ids.qualify(mod, id));
    }

    @Override
    public final Optional<PrefabInfo> find(String id) {
        return Optional.ofNullable(table.prefab(Ids.qualify(mod, id)));
    }

    @Override
    public final List<PrefabInfo> all() {
        return List.copyOf(table.prefabs());
    }

    @Override
    public final PrefabInfo of(Entity prefab) {
        Named named = table.of(prefab);
        if (named == null) throw new IllegalArgumentException(prefab + " is not a prefab");
        return named;
    }
}
