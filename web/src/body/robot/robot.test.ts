import { Mesh, type Object3D, ShaderMaterial, Vector3 } from "three";
import { expect, test } from "vitest";
import { CALM, expression, headMovement, LIVELY, shift, speech, times } from "../fixtures";
import { cameraFor, shotSize } from "../framing";
import { rotation } from "../motion/turn";
import { pose } from "../pose";
import { AU, BONES, type Pose, restPose, SIDES, UNITS, VISEMES } from "../rig";
import { lidShape, mouthShape } from "./features";
import { createRobot } from "./robot";

const robot = createRobot();

function meshes(root: Object3D): Mesh[] {
  return root.getObjectsByProperty("isMesh", true).filter((part) => part instanceof Mesh);
}

/** Everything that the renderer is given for this pose, with the shape of each mesh summed up. */
function appearance(body: Pose): string {
  robot.apply(body);
  robot.root.updateMatrixWorld();
  return JSON.stringify(
    meshes(robot.root).map(({ matrixWorld, geometry, material }) => [
      matrixWorld.elements,
      geometry.getAttribute("position").array.reduce((total, value) => total + value, 0),
      material instanceof ShaderMaterial && material.uniforms,
    ]),
  );
}

test("every bone hangs from the hips under its own name, and moves something", () => {
  const atRest = appearance(restPose());
  for (const name of BONES) {
    expect(robot.bones.Hips.getObjectByName(name)).toBe(robot.bones[name]);
    expect(appearance({ ...restPose(), bones: { [name]: rotation({ yaw: 10 }) } }) === atRest, name).toBe(
      false,
    );
  }
  expect(appearance(restPose()) === atRest).toBe(true);
});

test("every unit shows in its own way, and on each side where the face has two", () => {
  const central: number[] = [AU.chinRaiser, AU.lipTightener, AU.lipsPart, AU.jawDrop];
  const faces = UNITS.flatMap((unit) =>
    (central.includes(unit) ? [SIDES] : [SIDES, ["Left"] as const, ["Right"] as const]).map((sides) => {
      const body = restPose();
      for (const side of sides) body.face[side][unit] = 1;
      return body;
    }),
  );
  expect(new Set([restPose(), ...faces].map(appearance)).size).toBe(faces.length + 1);
});

test("the 15 visemes have 15 mouths", () => {
  const mouths = VISEMES.map((viseme) => {
    const body = restPose();
    return appearance({ ...body, visemes: { ...body.visemes, sil: 0, [viseme]: 1 } });
  });
  expect(new Set(mouths).size).toBe(15);
});

test.each(UNITS)("lips close on p and lids close in a blink, whatever unit %i does", (unit) => {
  const line = speech(0, [
    ["aa", 300],
    ["pp", 40],
    ["aa", 300],
  ]);
  const at = (t: number) => pose([line, expression(0, [unit, AU.blink])], t, CALM);
  const gap = ({ face, visemes }: Pose) => mouthShape(face, visemes).open;
  expect(gap(at(320))).toBe(0);
  expect(gap(at(480))).toBeGreaterThan(0.1);
  const { upper, lower } = lidShape(at(320).face.Left);
  expect(upper.distanceTo(lower)).toBeCloseTo(0);
});

test("the hands stay on the table while the trunk moves", () => {
  const wrists = (body: Pose) => {
    robot.apply(body);
    return SIDES.map((side) => robot.bones[`${side}Hand`].getWorldPosition(new Vector3()));
  };
  const resting = wrists(restPose());
  for (const t of times(0, 6000, 200)) {
    const moved = wrists(pose([shift(0, "board"), shift(3000, "away")], t, LIVELY));
    moved.forEach((wrist, index) =>
      expect(wrist.distanceTo(resting[index] ?? new Vector3())).toBeLessThan(1e-6),
    );
  }
});

test.each([
  ["wide", 400, 380],
  ["close", 150, 140],
  ["close", 110, 300],
  ["wide", 260, 600],
  ["wide", 900, 250],
] as const)("in a %s shot the head stays inside a canvas of %i by %i", (size, width, height) => {
  const camera = cameraFor(robot.frame(size), width, height);
  camera.updateMatrixWorld();
  const point = new Vector3();
  for (const target of ["participant", "board", "away"]) {
    for (const lexeme of ["nod", "shake", "tilt"] as const) {
      robot.apply(pose([shift(-500, target), headMovement(0, lexeme, 1)], 250, LIVELY));
      robot.root.updateMatrixWorld();
      let furthest = 0;
      for (const mesh of meshes(robot.bones.Head)) {
        for (let index = 0; index < mesh.geometry.getAttribute("position").count; index++) {
          mesh.localToWorld(mesh.getVertexPosition(index, point)).project(camera);
          furthest = Math.max(furthest, Math.abs(point.x), Math.abs(point.y));
        }
      }
      expect(furthest, `${lexeme} toward ${target}`).toBeLessThan(1);
    }
  }
});

test("only a phone gets the close-up", () => {
  expect([shotSize(390, 844), shotSize(844, 340)]).toEqual(["close", "close"]);
  expect([shotSize(1366, 650), shotSize(768, 1024)]).toEqual(["wide", "wide"]);
});
