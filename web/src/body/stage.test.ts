import { BufferGeometry, Mesh, Scene, ShaderMaterial, Texture } from "three";
import { expect, test } from "vitest";
import { release } from "./stage";

test("releasing a scene frees its geometry, materials and the textures in their uniforms", () => {
  const [geometry, texture] = [new BufferGeometry(), new Texture()];
  const material = new ShaderMaterial({ uniforms: { map: { value: texture }, normalMap: { value: null } } });
  const freed: string[] = [];
  geometry.addEventListener("dispose", () => freed.push("geometry"));
  texture.addEventListener("dispose", () => freed.push("texture"));
  material.addEventListener("dispose", () => freed.push("material"));

  release(new Scene().add(new Mesh(geometry, material)));
  expect(freed.sort()).toEqual(["geometry", "material", "texture"]);
});
