package dev.borough.api.placeholder;

/**
 * Also adds and changes prefabs, which is allowed only during set-up. Edits follow all data files, in load order, and
 * reach no prefab that extends the edited one.
 */
public interface PrefabEditor extends Prefabs {
    PrefabDraft edit(String id);

    /** Adds the empty prefab {@code <mod id>:<name>}. Maps and later mods' code can name it; data files cannot. */
    PrefabDraft add(String name);

    /** Adds a prefab that is what another is now, but is in no placeholder's list. */
    PrefabDraft copy(String id, String name);
}
