// The exercises that come with the app.

import { one } from "../../sheet.js";
import type { Text } from "../engine/protocol.js";
import { stemOf } from "../work/work.js";

export const EXAMPLES: Text[] = JSON.parse(one("#examples-data").textContent);

/** Their files are in English. These are what a Chinese reader would look for. */
const CHINESE: Record<string, string> = {
  "best-order": "哪种顺序剪枝最多？",
  "chance-pruning": "随机节点下的剪枝",
  chance: "含随机因素的博弈",
  "deep-cutoff": "深层剪枝",
  "four-plies": "能区分各种误解的四层博弈树",
  grundy: "分钱币游戏（七枚）",
  "hidden-leaves": "不影响结果的叶节点",
  homework: "作业：四层博弈树的 α-β 剪枝",
  "min-first": "MIN 先走",
  nim: "两堆的取子游戏（Nim）",
  "ordering-best": "走步排序：最好的在前",
  "ordering-worst": "走步排序：最差的在前",
  questions: "一棵小博弈树上的问答题",
  "small-tree": "α-β 剪枝入门",
  "three-players": "三人博弈",
  "tic-tac-toe-1": "一字棋（井字棋）：第一步",
  "tic-tac-toe-2": "一字棋（井字棋）：第二步",
  "tic-tac-toe-3": "一字棋（井字棋）：第三步",
  "tic-tac-toe-evaluations": "一字棋（井字棋）：估价函数 e(P)",
  "tic-tac-toe-pruned": "一字棋（井字棋）：第一步，带剪枝",
  "tic-tac-toe-whole": "一字棋（井字棋）：整盘棋",
  tie: "取值相等的情形",
  transpositions: "含重复局面的极小极大搜索",
  "unknown-leaf": "一个取值未知的叶节点",
  "breadth-first": "与或树的宽度优先（广度优先）搜索",
  "depth-first": "与或树的有界深度优先搜索",
  "hanoi-64": "梵塔（汉诺塔）：64 个圆盘",
  hanoi: "梵塔（汉诺塔）：三个圆盘",
  integral: "符号积分",
  labelling: "可解节点与不可解节点",
  "max-cost": "两棵解树：最大费用",
  monkey: "猴子和香蕉",
  nilsson: "作业：Nilsson 与或图上的 AO*",
  ordered: "有序搜索，每次扩展两层",
  overestimate: "h 是否高估？",
  "sum-cost": "两棵解树：和费用",
  unsolvable: "陷入循环的问题",
  "a-star": "A* 搜索",
  "breadth-first-path": "宽度优先（广度优先）搜索",
  "depth-first-path": "深度优先搜索",
  "depth-limit": "有界深度优先搜索",
  "eight-puzzle": "八数码问题",
  frontier: "一致代价搜索的 OPEN 表",
  greedy: "贪婪最佳优先搜索",
  heuristic: "这个 h 够好吗？",
  "iterative-deepening": "迭代加深搜索",
  "missionaries-stuck": "四个传教士和四个野人",
  missionaries: "传教士和野人",
  queens: "四皇后问题（回溯）",
  "uniform-cost": "一致代价搜索",
};

export const chineseTitle = (file: Text): string | undefined => (EXAMPLES.includes(file) ? CHINESE[stemOf(file.path)] : undefined);
