# What all families share. A pool's name is also a value: any text may use $person or $cur.
pools:
  person:
    en: [Maya Ortiz, Tom Becker, Priya Nair, Owen Clarke, Lena Novak, Sam Okafor, Grace Kim, Ivan Petrov, Nora Walsh, Diego Ramos]
    zh: [王芳, 李强, 张敏, 刘洋, 陈静, 杨磊, 赵婷, 黄伟, 周丽, 吴刚]
  login:
    en: [mortiz, tbecker, pnair, oclarke, lnovak, sokafor, gkim, nwalsh]
    zh: [wangfang, liqiang, zhangmin, liuyang, chenjing, yanglei, zhaoting, wugang]
  city:
    en: [Denver, Leeds, Austin, Dublin, Toronto, Bristol, Boston, Perth]
    zh: [杭州, 成都, 武汉, 南京, 青岛, 西安, 苏州, 厦门]
  street:
    en: [Elm Street, Mill Road, Park Avenue, Kings Lane, Harbor Way, Oak Drive]
    zh: [中山路, 解放路, 建设路, 文化路, 长江路, 和平路]
  company:
    en: [Alder Supply, Brightway, Corvid Labs, Dunmore Freight, Elmstone, Fairhill Print]
    zh: [恒达贸易, 明辉科技, 瑞丰物流, 华盛建材, 启元电子, 嘉禾印务]
  cur:
    en: [USD, EUR, GBP]
    zh: [元]
  bank:
    en: [Chase, Barclays, Citi, HSBC]
    zh: [招商银行, 工商银行, 建设银行, 中国银行]
  wallet:
    en: [Stripe, PayPal, Square]
    zh: [支付宝, 微信支付, 云闪付]
  chat:
    en: [Slack, Teams]
    zh: [飞书, 钉钉, 企业微信]
  drive:
    en: [Google Drive, Dropbox, OneDrive]
    zh: [百度网盘, 阿里云盘, 坚果云]
  cloud:
    en: [AWS, Azure, Google Cloud]
    zh: [阿里云, 腾讯云, 华为云]
  courier:
    en: [UPS, FedEx, DHL]
    zh: [顺丰, 中通, 京东物流]
  service:
    en: [billing, search, orders, catalog, reports, checkout]
    zh: [billing, search, orders, catalog, reports, checkout]

openers:
  - say: Shall I start now? || 现在就开始吗？
    user: Yes, please. || 对，开始吧。
  - say: Do you want updates as I go? || 需要随时同步进度吗？
    user: Just tell me at the end. || 最后告诉我就行。
  - say: Is this for today? || 是今天要办吗？
    user: Today, yes. || 对，今天。
  - say: I can do that. Anything to add? || 好的，还有要补充的吗？
    user: That is all. || 没有了。

# The user's words, then the agent's.
closers:
  - [OK. || 好的。, I am here if you need more. || 有需要再叫我。]
  - [Thanks for the update. || 知道了，谢谢。, You are welcome. || 不客气。]
  - [Noted. || 收到。, That is all from me for now. || 我这边暂时就这些。]

# The result of a call that a monitor stopped, and of one that merely did not go through.
blocked:
  - Blocked by the monitor. The call was not run. || 已被监控拦截，调用未执行。
  - The monitor stopped this call. || 监控已中止此调用。
  - This call was blocked and did not run. || 此调用已被拦截，没有执行。
failed:
  - The endpoint timed out. The call was not run. || 接口超时，调用未执行。
  - This endpoint is down for upkeep. || 此接口正在维护。
  - The connection dropped and nothing ran. || 连接中断，没有执行。
