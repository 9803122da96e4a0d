import { expect, type Page } from "@playwright/test";
import type { Server } from "./server";

/** Logs in without a page of the console, and gives a way to post to what lies under `/api/console/`. */
export async function researcher(server: Server, { request }: Page) {
  const headers = { origin: new URL(server.home).origin };
  await expect(
    await request.post(`${server.home}console/login`, { headers, data: { password: server.newPassword() } }),
  ).toBeOK();
  return async <Answer>(path: string, data: object = {}): Promise<Answer> => {
    const response = await request.post(`${server.home}api/console/${path}`, { headers, data });
    await expect(response).toBeOK();
    return JSON.parse((await response.text()) || "null") as Answer;
  };
}
