package dev.borough.api.placeholder;

import dev.borough.api.ecs.CommandBuffer;
import dev.borough.api.ecs.Entity;

/** An object that is about to be made. It is good only during the hook's call. */
public interface Creation {
    PrefabInfo prefab();

    /** Makes another prefab instead. If that is a placeholder, one of its variations is picked at once. */
    void setPrefab(PrefabInfo prefab);

    CreationDefinition.Source source();

    /** Where it was asked for. */
    Site site();

    /** Its position and rotation: write to the fields to move it. An object that has no position ignores them. */
    ObjectDefinition pose();

    int randomSeed();

    void setRandomSeed(int seed);

    /** Makes nothing. Later hooks are not asked, and what the object would have owned is dropped. */
    void veto();

    /** The entity that becomes the object. */
    Entity entity();

    /** Plays back once the object has its prefab's components. */
    CommandBuffer commands();
}
