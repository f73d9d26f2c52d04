package dev.borough.host.data;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.PrefabInfo;
import dev.borough.api.placeholder.Prefabs;
import dev.borough.host.ecs.EntityWorld;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A city's prefabs, themes and conditions, by id and by entity. It never changes, so any thread may read it. */
public final class PrefabTable {
    private final Map<String, Named> prefabs = new TreeMap<>();
    private final Map<String, Named> requirements = new TreeMap<>();
    private final Long2ObjectOpenHashMap<Named> byHandle = new Long2ObjectOpenHashMap<>();

    private final Set<String> tags;

    /** A short cut through {@link #byHandle} for a new city, whose prefabs take the first slots. */
    private final @Nullable Named[] bySlot;

    /** Creates the entities in the world, or updates those that it has from a save. */
    public PrefabTable(EntityWorld world, Catalog catalog) {
        tags = Catalog.tagsOf(catalog.prefabs());
        PrefabEntities entities = new PrefabEntities(world);
        LongOpenHashSet defined = entities.install(catalog);
        Column<PrefabName> names = new Column<>(world.storage, PrefabName.class);
        bySlot = new Named[2 * entities.all().size() + 2];
        for (Entity entity : entities.all()) {
            long stableId = world.stableId(entity);
            Named named = new Named(
                    byHandle.size(), entity, stableId, requireNonNull(names.find(entity)), defined.contains(stableId));
            byHandle.put(entity.handle(), named);
            if ((int) entity.handle() < bySlot.length) bySlot[(int) entity.handle()] = named;
            if (named.isDefined) (named.role == PrefabName.Role.PREFAB ? prefabs : requirements).put(named.id(), named);
        }
    }

    public int size() {
        return byHandle.size();
    }

    public Collection<Named> all() {
        return Collections.unmodifiableCollection(byHandle.values());
    }

    /** A warning, if the tag looks like a slip. */
    public Optional<Problem> misspelt(String tag) {
        return Catalog.misspelt(tag, tags);
    }

    public Set<String> prefabIds() {
        return Collections.unmodifiableSet(prefabs.keySet());
    }

    public List<String> idsOf(PrefabName.Role role) {
        return requirements.values().stream()
                .filter(named -> named.role == role)
                .map(Named::id)
                .toList();
    }

    public @Nullable Named prefab(String id) {
        return prefabs.get(id);
    }

    /** Fails, with the nearest id, if there is no such prefab. */
    public Named requirePrefab(String id) {
        return require(prefabs, id, "prefab");
    }

    public @Nullable Named requirement(String id, PrefabName.Role role) {
        Named named = requirements.get(id);
        return named != null && named.role == role ? named : null;
    }

    /** Fails, with the nearest id, if there is no such theme. */
    public Named requireTheme(String id) {
        Named theme = requirement(id, PrefabName.Role.THEME);
        if (theme == null) throw unknown("theme", id, idsOf(PrefabName.Role.THEME));
        return theme;
    }

    /** What an entity names, even if its mod is absent; null for any other entity. */
    public @Nullable Named of(Entity entity) {
        int slot = (int) entity.handle();
        Named named = slot >= 0 && slot < bySlot.length ? bySlot[slot] : null;
        return named != null && named.entity().handle() == entity.handle() ? named : byHandle.get(entity.handle());
    }

    /** Like {@link #of}, but null for a theme or condition too. */
    public @Nullable Named prefabOf(Entity entity) {
        Named named = of(entity);
        return named != null && named.role == PrefabName.Role.PREFAB ? named : null;
    }

    private static Named require(Map<String, Named> known, String id, String role) {
        Named named = known.get(id);
        if (named == null) throw unknown(role, id, known.keySet());
        return named;
    }

    private static IllegalArgumentException unknown(String role, String id, Collection<String> known) {
        return new IllegalArgumentException(
                "unknown " + role + " " + Text.quote(id) + ": " + Text.suggest(id, known, "no loaded mod defines it"));
    }

    /** The view of one mod, for which an id without a colon is its own. */
    public Prefabs forMod(String mod) {
        return new Prefabs() {
            @Override
            public PrefabInfo get(String id) {
                return requirePrefab(Ids.qualify(mod, id));
            }

            @Override
            public Optional<PrefabInfo> find(String id) {
                return Optional.ofNullable(prefab(Ids.qualify(mod, id)));
            }

            @Override
            public PrefabInfo of(Entity prefab) {
                Named named = PrefabTable.this.of(prefab);
                if (named == null) throw new IllegalArgumentException(prefab + " is not a prefab");
                return named;
            }

            @Override
            public Entity requirement(String id) {
                return require(requirements, Ids.qualify(mod, id), "theme or condition")
                        .entity();
            }
        };
    }
}
