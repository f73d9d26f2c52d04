/**
 * What a component is. Storage knows one by its {@link dev.borough.host.ecs.type.Schema}, and keeps its values in {@link
 * dev.borough.host.ecs.type.Columns}. A class is only a {@link dev.borough.host.ecs.type.Binding} to a schema, so the
 * host can save, hash and show a component whose class it lacks.
 */
@NullMarked
package dev.borough.host.ecs.type;

import org.jspecify.annotations.NullMarked;
