package dev.borough.host.data;

import dev.borough.api.ecs.Entity;
import dev.borough.host.ecs.EntityWorld;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A city's prefabs, themes and conditions, by id and by entity. After set-up it never changes, so any thread may read it. */
public final class PrefabTable {
    private final Map<String, Named> prefabs = new TreeMap<>();
    private final Map<String, Named> requirements = new TreeMap<>();
    private final Long2ObjectOpenHashMap<Named> byHandle = new Long2ObjectOpenHashMap<>();

    private final PrefabEntities entities;
    private final List<String> renamed = new ArrayList<>();
    private Set<String> tags = Set.of();

    /** A short cut through {@link #byHandle} for a new city, whose prefabs take the first slots. */
    private final @Nullable Named[] bySlot;

    /** Names the entities that the world has from a save, and creates the others. They are empty until {@link #install}. */
    public PrefabTable(EntityWorld world, Catalog catalog) {
        entities = new PrefabEntities(world);
        renamed.addAll(entities.follow(catalog.prefabRenames(), PrefabEntities::prefabId));
        renamed.addAll(entities.follow(catalog.themeRenames(), PrefabEntities::requirementId));
        Map<Long, PrefabName> saved = entities.saved();
        entities.create(catalog);
        bySlot =
                new Named[2 * (catalog.prefabs().size() + catalog.requirements().size()) + 2];
        for (Catalog.Requirement requirement : catalog.requirements()) {
            Named named = name(PrefabEntities.requirementId(requirement.id()), entities.nameOf(requirement));
            named.isDefined = true;
            requirements.put(named.id(), named);
        }
        catalog.prefabs().forEach(this::define);
        saved.forEach((stableId, name) -> {
            if (of(entities.at(stableId)) == null) name(stableId, name);
        });
        translate(catalog);
    }

    /** What the save had under another id, in words. */
    public List<String> renamed() {
        return renamed;
    }

    /** Adds a prefab, or gives one its new name and tags. */
    Named define(PrefabData prefab) {
        Named named = name(PrefabEntities.prefabId(prefab.id()), PrefabEntities.nameOf(prefab));
        named.isDefined = true;
        prefabs.put(named.id(), named);
        return named;
    }

    private Named name(long stableId, PrefabName name) {
        Entity entity = entities.at(stableId);
        Named named = of(entity);
        if (named == null) named = new Named(byHandle.size(), entity, stableId, name);
        named.describe(name);
        byHandle.put(entity.handle(), named);
        if ((int) entity.handle() < bySlot.length) bySlot[(int) entity.handle()] = named;
        return named;
    }

    private void translate(Catalog catalog) {
        all().forEach(named -> named.translations = catalog.translations().getOrDefault(named.id(), Map.of()));
    }

    /** Gives the entities their components, once code has made its edits. */
    public void install(Catalog edited) {
        entities.write(edited);
        tags = edited.tags();
        translate(edited);
    }

    Collection<Named> prefabs() {
        return prefabs.values();
    }

    public Collection<Named> all() {
        return Collections.unmodifiableCollection(byHandle.values());
    }

    /** A warning, if the tag looks like a slip. */
    public Optional<Problem> misspelt(String tag) {
        return Catalog.misspelt("tag", tag, tags);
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

    /** As files and reports give it: a prefab's or theme's id, or else the stable id in hex. Only the storage that has it loaded knows that. */
    public String nameOf(Entity entity, Storage storage) {
        Named named = of(entity);
        return named != null ? named.id() : HexFormat.of().toHexDigits(storage.stableId(entity.handle()));
    }
}
