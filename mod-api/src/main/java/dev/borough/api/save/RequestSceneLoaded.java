package dev.borough.api.save;

import dev.borough.api.ecs.Component;

/** A section is wanted for as long as its meta entity has this tag. */
@Component("borough:request_scene_loaded")
public final class RequestSceneLoaded {}
