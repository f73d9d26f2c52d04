package dev.borough.api.ecs;

import java.util.List;

/** The ground, and what lies flat on it. */
public interface Land {
    /** In metres. */
    float heightAt(float x, float z);

    /** The objects whose nodes enclose a point, and the roads and rivers that cover it. */
    List<Entity> areasAt(float x, float z);

    /** Whether a point is on the map. */
    boolean contains(float x, float z);
}
