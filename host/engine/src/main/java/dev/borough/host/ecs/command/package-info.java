/**
 * Command buffers. {@link dev.borough.host.ecs.command.Commands} checks and records; {@link
 * dev.borough.host.ecs.command.Playback} gives the result of running the commands one by one, but gets there in batches:
 * it works out where each entity ends up, moves it once, and then copies the values in, a column at a time.
 */
@NullMarked
package dev.borough.host.ecs.command;

import org.jspecify.annotations.NullMarked;
